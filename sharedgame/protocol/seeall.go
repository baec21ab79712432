package protocol

// RequestSeeAll is the Request, with the argument "1" or "0", for snapshots that leave nothing out,
// as a demo or a free camera needs. A server grants it while the client may cheat.
const RequestSeeAll = "see_all"
