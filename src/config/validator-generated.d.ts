declare module "*/validator.ts?generated" {
  const validate: import("ajv").ValidateFunction;
  export default validate;
}
