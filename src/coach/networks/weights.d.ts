/** The type of `#networks/*`, which the build makes from the weights files in this folder. */
declare const base64: string;
export default base64;
