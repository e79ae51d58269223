/** Settles once the next frame has been painted. It uses no timer, so a stopped or fake clock cannot stall it. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve();
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      port2.postMessage(null);
    });
    observer.observe(document.documentElement);
  });
}
