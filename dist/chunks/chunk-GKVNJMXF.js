import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
var UserError=class extends Error{places;constructor(message,places=[]){super(message);this.places=places}};var LimitError=class extends UserError{};var messageOf=error=>error instanceof Error?error.message:
String(error);export{UserError,LimitError,messageOf};
