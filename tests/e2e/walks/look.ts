/** Checks the screen that is showing, and leaves a picture of it under this name. */
export type Look = (name: string) => Promise<void>;
