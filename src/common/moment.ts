/** Something that happens once, and can be waited for. */
export interface Moment {
  came: boolean;
  comes: Promise<void>;
  come(): void;
}

export function moment(): Moment {
  let resolve: () => void;
  const comes = new Promise<void>((done) => {
    resolve = done;
  });
  const made: Moment = {
    came: false,
    comes,
    come() {
      made.came = true;
      resolve();
    },
  };
  return made;
}
