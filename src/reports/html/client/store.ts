// Reads the data that ../index.ts wrote into the file.
import { BATCH_CLASS, type Details, OVERVIEW_ID, type Overview, PAGES_IN_BATCH } from "../data.js";
import { type Batch, unpackBatch } from "../pack.js";

function read<T>(element: Element | null): Promise<T> {
  const text = atob(element?.textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).json();
}

export const readOverview = (): Promise<Overview> => read(document.getElementById(OVERVIEW_ID));

export async function readDetails(row: number): Promise<Details> {
  const batch = await read<Batch>(document.getElementsByClassName(BATCH_CLASS).item(Math.floor(row / PAGES_IN_BATCH)));
  return unpackBatch(batch)[row % PAGES_IN_BATCH] as Details;
}
