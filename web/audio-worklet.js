// Runs the mixer on the browser's audio thread.

import { Synthesiser, mixerImports } from "./synthesiser.js";

class Mixer extends AudioWorkletProcessor {
  /** @param {{ processorOptions: { module: WebAssembly.Module } }} options */
  constructor({ processorOptions: { module } }) {
    super();
    this.synthesiser = new Synthesiser(new WebAssembly.Instance(module, mixerImports(module)).exports, sampleRate);
    this.port.onmessage = (event) => this.synthesiser.receive(event.data);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   * @returns {boolean} whether to go on
   */
  process(_inputs, [[left, right]]) {
    this.synthesiser.render(left, right);
    return true;
  }
}

registerProcessor("mixer", Mixer);
