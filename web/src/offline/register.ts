/** Only the exported site runs this. Without a service worker the game plays all the same, online. */
async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  // An installed app may go for weeks without a fresh start.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

addEventListener("load", () => register().catch(() => {}));

export {};
