/** The wasm file in hexadecimal, which gzip packs better than Base64. The build writes it. */
declare const hex: string;
export default hex;
