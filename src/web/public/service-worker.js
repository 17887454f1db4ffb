// Keeps one thing: the page to show when the site cannot be reached. Prices and balances are never cached.
const CACHE = 'offline';
const OFFLINE_PAGE = '/site/api/v1/configuration/offlinePage';

self.addEventListener('install', (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(OFFLINE_PAGE)));
});

self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode !== 'navigate' || url.includes('/api/')) return;
  event.respondWith(fetch(event.request).catch(() => caches.match(OFFLINE_PAGE, { ignoreVary: true })));
});
