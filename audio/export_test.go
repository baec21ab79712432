package audio

const MixedVoices = mixedVoices

// LeaveRoomFor lets a test reach the bank's limit with a few samples.
func (b *Bank) LeaveRoomFor(samples int) { b.spare = samples }
