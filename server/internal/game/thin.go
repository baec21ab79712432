package game

// Thin removes the oldest entities of a class that pass a test, until so many are left.
func Thin[T Actor](w *World, most int, counts func(T) bool) {
	for count := most + 1; count > most; count-- {
		var oldest *Entity
		count = 0
		for actor := range w.All() {
			if one, ok := actor.(T); ok && counts(one) {
				if count++; oldest == nil || one.Core().Timestamp < oldest.Timestamp {
					oldest = one.Core()
				}
			}
		}
		if count > most {
			w.Remove(oldest)
		}
	}
}
