package sharedgame

// Inspection is what a server tells a developer of the entity under the crosshair.
type Inspection struct {
	Title string   // "" if there is no entity
	Lines []string // its keys, state and links
	Log   []string // the latest uses and signals, the oldest first
	Marks []Mark   // the entity itself comes first
}

// Mark is an entity to outline.
type Mark struct {
	Role   MarkRole
	Name   string
	Bounds Box
}

// MarkRole says why an entity is marked.
type MarkRole uint8

// The roles.
const (
	MarkSubject MarkRole = iota
	MarkTarget           // the subject acts on it
	MarkSource           // it acts on the subject
	MarkNearby           // it is unseen, and near
)
