// Letters in the device's own fonts, for an exported page, which carries only Andika.
import { runtime, textAt } from "./program.js";

const pad = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (
  pad.getContext("2d", { willReadFrequently: true })
);

/** @type {(size: number, bold: number) => void} */
function choose(size, bold) {
  pen.font = `${bold ? "bold" : ""} ${size}px sans-serif`;
}

export const letterImports = {
  /** @type {(text: number, size: number, bold: number) => number} */
  page_measure_letters(text, size, bold) {
    choose(size, bold);
    return Math.ceil(pen.measureText(textAt(text)).width);
  },
  /** @type {(...numbers: number[]) => void} */
  page_draw_letters(text, size, bold, rightToLeft, pixels, width, height, baseline) {
    Object.assign(pad, { width, height }); // which clears it
    choose(size, bold);
    Object.assign(pen, { direction: rightToLeft ? "rtl" : "ltr", textAlign: "left" });
    pen.fillText(textAt(text), 0, baseline);
    runtime.HEAPU8.set(pen.getImageData(0, 0, width, height).data, pixels);
  },
};
