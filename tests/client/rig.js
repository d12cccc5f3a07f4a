// Runs in the page before the game does. It gives a test the page's clock, its gamepads and its downloads, so that the
// released file is tested as it is, with no hook of its own.
(() => {
  // tsx wraps the functions that a test sends here in this.
  window.__name = (named) => named;

  let nowMs = 0;
  let nextRequest = 1;
  let requests = new Map();
  performance.now = () => nowMs;
  window.requestAnimationFrame = (callback) => requests.set(nextRequest, callback) && nextRequest++;
  window.cancelAnimationFrame = (request) => requests.delete(request);

  let paints = true;
  for (const name of ['drawElements', 'clear', 'bufferSubData']) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (paints) real.apply(this, args);
    };
  }

  // Live sound keeps a core busy, so a test that wants it puts this back.
  const { AudioContext } = window;
  window.AudioContext = undefined;

  const files = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    files.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    rig.downloads.push({ name: this.download, blob: files.get(this.href) });
  };

  const rig = {
    pads: [null, null, null, null],
    downloads: [],
    AudioContext,
    get nowMs() {
      return nowMs;
    },
    /** Runs frames, until a selector matches if one is given. Only painting costs much, so that is optional. */
    async frames(count, frameMs, { paint = false, until } = {}) {
      for (let i = 0; i < count && !(until && document.querySelector(until)); i++) {
        rig.frame(frameMs, paint);
        await rig.settle();
      }
    },
    frame(frameMs, paint) {
      const due = requests;
      requests = new Map();
      nowMs += frameMs;
      paints = paint;
      for (const callback of due.values()) {
        try {
          callback(nowMs);
        } catch (error) {
          reportError(error);
        }
      }
      paints = true;
    },
    settle: () => new Promise((resolve) => scheduler.postTask(resolve)),
    /** Paints a frame in which no time passes, and returns its pixels from the top left. */
    pixels() {
      rig.frame(0, true);
      const canvas = document.querySelector('canvas');
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height);
    },
  };
  navigator.getGamepads = () => rig.pads;
  window.rig = rig;
})();
