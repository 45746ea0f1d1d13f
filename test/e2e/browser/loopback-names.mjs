// Preloaded into the command, so that a tracker's name leads to the test's own server and is never looked up.
import dns from "node:dns/promises";
import { syncBuiltinESMExports } from "node:module";

dns.lookup = async () => [{ address: "127.0.0.1", family: 4 }];
syncBuiltinESMExports();
