// Changes a few values in a file, and leaves every other byte as it was, whatever the file's encoding.

export interface Edit {
  /** Offsets in the decoded text. The first and the last character between them are ASCII. */
  start: number;
  end: number;
  /** ASCII. */
  text: string;
}

const asciiOffsets = (text: string): number[] => [...text.matchAll(/\p{ASCII}/gu)].map(({ index }) => index);

/** `text` is what `bytes` decode to, and the edits are in order. */
export function editBytes(bytes: Buffer, text: string, edits: Edit[]): Buffer {
  const mark = bytes.subarray(0, 2).toString("hex");
  const encoding = mark === "fffe" || mark === "feff" ? "utf16le" : "latin1";
  const inOrder = (buffer: Buffer): Buffer => (mark === "feff" ? Buffer.from(buffer).swap16() : buffer);
  // Decoding may have lost bytes that are not UTF-8, but this view loses none, and its ASCII characters are the same.
  const raw = inOrder(bytes).toString(encoding);
  const rawOffsets = asciiOffsets(raw);
  const toRaw = new Map(asciiOffsets(text).map((offset, index) => [offset, rawOffsets[index] as number]));

  let result = "";
  let done = 0;
  for (const edit of edits) {
    result += raw.slice(done, toRaw.get(edit.start)) + edit.text;
    done = (toRaw.get(edit.end - 1) as number) + 1;
  }
  return inOrder(Buffer.from(result + raw.slice(done), encoding));
}
