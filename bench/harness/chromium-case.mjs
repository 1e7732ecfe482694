// The page of one case in Chromium. `inspect` is put there by chromium-host.mjs.
const host = {
  loadScript(path) {
    return new Promise((onload, reject) => {
      const onerror = () => reject(new Error(`${path} did not load`));
      document.head.append(Object.assign(document.createElement('script'), { src: `/${path}`, onload, onerror }));
    });
  },
  inspect: (method, parameters) => globalThis.inspect(method, parameters),
  async heapBytes() {
    globalThis.gc();
    globalThis.gc();
    const { usedSize, backingStorageSize } = await host.inspect('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  },
};

export function runCase(suite, job) {
  if (!crossOriginIsolated) throw new Error('the page is not cross-origin isolated, so its clock is too coarse');
  return suite.contenders[job.contender]({ ...job, host });
}
