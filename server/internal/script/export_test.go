package script

// Names returns the names that a script cannot list by itself, as the manual writes them.
func Names() (names []string) {
	var h Host
	for name := range h.entityProperties() {
		names = append(names, "`"+name+"`")
	}
	for name := range h.stateProperties() {
		names = append(names, "`state."+name+"`")
	}
	for name := range h.methods() {
		names = append(names, "`entity:"+name+"(")
	}
	for _, name := range mapCallbackNames {
		names = append(names, "`"+name+"(")
	}
	return names
}
