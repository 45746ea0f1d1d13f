// The artifact service and its blob store, after the source of @actions/artifact.
import { inflateRawSync } from "node:zlib";

/** A run's token for the service: a JWT whose scope names the run and the job. */
export const runtimeToken = (run) =>
  ["{}", JSON.stringify({ scp: `Actions.Results:${run.id}:job` }), "signature"]
    .map((part) => Buffer.from(part).toString("base64url"))
    .join(".");

export function createResults(repo) {
  const uploads = new Map();
  const blob = (url, id) => `${url.origin}/blobs/results/${id}.zip?sig=signed`;

  function answerTwirp({ url, json, authorization }) {
    const run = repo.runs.find(({ id }) => String(id) === json.workflow_run_backend_id);
    if (authorization !== `Bearer ${runtimeToken(run)}`) return { status: 401, json: { msg: "invalid token" } };
    const ofRun = repo.artifacts.filter((artifact) => artifact.run === run);
    const named = ofRun.findLast(({ name }) => name === json.name);
    const methods = {
      CreateArtifact() {
        // An upload that was never finished is not listed, but keeps its name.
        if (named || [...uploads.values()].some((each) => each.run === run && each.name === json.name && !each.done)) {
          const msg = "an artifact with this name already exists on the workflow run";
          return { status: 409, json: { code: "already_exists", msg } };
        }
        const id = repo.nextId();
        uploads.set(id, { id, name: json.name, run, blocks: new Map() });
        return { json: { ok: true, signed_upload_url: blob(url, id) } };
      },
      FinalizeArtifact() {
        const upload = [...uploads.values()].findLast((each) => each.run === run && each.name === json.name);
        repo.artifacts.push(Object.assign(upload, { done: true }));
        return { json: { ok: true, artifact_id: String(upload.id) } };
      },
      ListArtifacts() {
        const artifacts = ofRun
          .filter(({ id, name }) => (json.name_filter ?? name) === name && Number(json.id_filter ?? id) === id)
          .map(({ id, name, zip }) => ({
            workflow_run_backend_id: String(run.id),
            workflow_job_run_backend_id: "job",
            database_id: String(id),
            name,
            size: String(zip.length),
          }));
        return { json: { artifacts } };
      },
      GetSignedArtifactURL: () => ({ json: { signed_url: blob(url, named.id) } }),
      DeleteArtifact() {
        repo.artifacts.splice(repo.artifacts.indexOf(named), 1);
        return { json: { ok: true, artifact_id: String(named.id) } };
      },
    };
    return methods[url.pathname.split("/").at(-1)]();
  }

  /** Azure's block blobs: blocks are staged, and then a list of them is committed. */
  function answerBlob({ method, url, body }) {
    const id = Number(/(\d+)\.zip$/.exec(url.pathname)[1]);
    if (method === "GET") {
      return { headers: { "content-type": "zip" }, body: repo.artifacts.find((artifact) => artifact.id === id).zip };
    }
    const upload = uploads.get(id);
    if (url.searchParams.get("comp") === "block") upload.blocks.set(url.searchParams.get("blockid"), body);
    else upload.zip = Buffer.concat([...`${body}`.matchAll(/<Latest>(.*?)</g)].map(([, id]) => upload.blocks.get(id)));
    return { status: 201 };
  }

  return { answerTwirp, answerBlob };
}

/** The text of an artifact's one file. It follows a header of 30 bytes, its name and an extra field. */
export const contentOf = ({ zip }) =>
  inflateRawSync(zip.subarray(30 + zip.readUInt16LE(26) + zip.readUInt16LE(28))).toString();
