/** A mistake that the user can mend. Its message names the cause and the fix, and is shown with no stack trace. */
export declare class UserError extends Error {
    /** Where in the user's file, if that is known. */
    readonly places: readonly Place[];
    constructor(message: string, places?: readonly Place[]);
}
export interface Place {
    file: string;
    line: number;
    column: number;
    message: string;
}
/** A page went past one of the limits in limits.ts. That page is an error, and the others go on. */
export declare class LimitError extends UserError {
}
export declare const messageOf: (error: unknown) => string;
