export { median, sum } from "../../src/common/collections.js";
export { DEVICES } from "../../src/model/device.js";
export { LINKS } from "../../src/model/network.js";
export * from "../support/visitor.js";
