/** The same memory, with Buffer's methods. A body that crossed between threads has lost them. */
export const bufferOf = ({ buffer, byteOffset, length }: Uint8Array): Buffer => Buffer.from(buffer, byteOffset, length);
