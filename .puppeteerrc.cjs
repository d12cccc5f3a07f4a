// A failed download would fail `npm install`. `npm test` fetches a browser only when it finds none.
module.exports = { skipDownload: true };
