package sharedgame

import "github.com/go-gl/mathgl/mgl32"

// ServerReport is the part of dumpstate's output that only a server knows.
type ServerReport struct {
	Tick           int64          `json:"tick"`
	Dialect        string         `json:"dialect"`
	UnknownClasses []string       `json:"unknown_classes"`
	Entities       []EntityReport `json:"entities"`
}

// EntityReport describes an entity in a ServerReport.
type EntityReport struct {
	Number     EntityNumber `json:"number"`
	Classname  string       `json:"classname"`
	Targetname string       `json:"targetname"`
	Origin     mgl32.Vec3   `json:"origin"`
	Angles     mgl32.Vec3   `json:"angles"`
	Health     int          `json:"health"`
}
