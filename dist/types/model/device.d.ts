export type DeviceName = "mobile" | "desktop";
export interface Device {
    name: DeviceName;
    /** In CSS pixels. */
    width: number;
    height: number;
    pixelRatio: number;
    /** A phone: it has touch and no mouse, and obeys `<meta name=viewport>`. */
    mobile: boolean;
    userAgent: string;
}
export declare const CHROME_VERSION = "156";
export declare const DEVICES: Record<DeviceName, Device>;
