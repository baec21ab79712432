package script

// Reload runs the script's files anew.
func (h *Host) Reload() {
	clear(h.files.sources)
	if h.machine == nil {
		h.start()
		return
	}
	h.Off = nil
	if h.runTopLevel() {
		h.callMap(onPrecacheMedia)
	}
}
