package protocol

// RequestSeeAll is the Request, with the argument "1" or "0", for snapshots that leave nothing out,
// as a demo or a free camera needs. A server grants it while the client may cheat.
const RequestSeeAll = "see_all"

// RequestInspect is the Request for a sharedgame.Inspection, as JSON. Its arguments are the X, Y, Z, pitch and yaw
// of an eye, and "1" or "0" for whether to mark all that is unseen nearby. It is a cheat.
const RequestInspect = "ent_inspect"

// RequestUse is the Request to use an item. A client that knows its player to have a weapon asks for that in a command instead.
const RequestUse = "use"

// RequestSkin is the Request for the player's figure. Its argument is the client's cvar skin.
const RequestSkin = "skin"

// RequestName is the Request for the player's name. Its argument is the client's cvar name.
const RequestName = "name"

// RequestRate is the Request for the most bytes a second that the client wants, as a number.
const RequestRate = "rate"

// RequestRcon is the Request to run an operator's command. Its arguments are the password and the command's words.
// It is the one that needs no Hello.
const RequestRcon = "rcon"
