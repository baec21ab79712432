package movers

func (p Position) String() string { return [...]string{"top", "bottom", "going up", "going down"}[p&3] }
