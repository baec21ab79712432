package audio

// A position in a take counts samples in fixed point.
const (
	fractionBits = 32
	wholeSample  = 1 << fractionBits
)

// tone is how a voice reaches the ears.
type tone struct {
	left, right, room float32
	// dullness is the pole of a low-pass filter: 0 passes everything.
	dullness float32
}

// silence is a gain that 16 bits cannot show.
const silence = 1e-5

func (t tone) silent() bool { return t.left+t.right+t.room < silence }

// toward returns the tone a share of the way to another.
func (t tone) toward(to tone, share float32) tone {
	return tone{
		t.left + (to.left-t.left)*share, t.right + (to.right-t.right)*share,
		t.room + (to.room-t.room)*share, t.dullness + (to.dullness-t.dullness)*share,
	}
}

// toneShare is how far a voice's tone goes to its target in a block: nine tenths in about 20 ms.
const toneShare = 0.3

type voiceState uint8

const (
	voiceFree    voiceState = iota
	voiceWaiting            // for its sound to load and for an Update to place it
	voicePlaying
	voiceFading // it was ended, and is free once it is silent
)

// voice is a sound that plays.
type voice struct {
	Cue
	state  voiceState
	held   bool   // a loop, which lasts while each Update names it
	named  uint32 // the last Update that did
	take   *take
	at     int64
	step   int64
	wait   int // samples before it starts
	detune float32

	tone, target tone
	filtered     float32
	loudness     float32 // by which voices are ranked

	cover, coverFound float32 // as it is heard, and as the world last said
	coverAge          float32 // seconds since then
}

// bus is a block of sound on its way out.
type bus struct{ left, right, room block }

// mix adds a block of the voice to a bus, on its way to a tone.
func (v *voice) mix(b *bus, target tone) {
	from := v.tone
	if v.tone = from.toward(target, toneShare); v.tone.silent() && target.silent() {
		v.tone = target
	}
	if from.silent() && v.tone.silent() {
		v.skip(blockFrames)
		return
	}
	done := min(v.wait, blockFrames)
	for v.wait -= done; done < blockFrames && v.state != voiceFree; {
		left := int64(v.take.length)<<fractionBits - v.at
		n := int(min((left+v.step-1)/v.step, int64(blockFrames-done)))
		v.add(b, done, done+n, from)
		v.advance(n)
		done += n
	}
}

// add is the mixer's inner loop, over frames in which the take does not end.
// A take is at the mix's rate already, so a straight line between its samples serves for the small changes of pitch.
func (v *voice) add(b *bus, first, end int, from tone) {
	const lineBits = 15
	// The filter's own gain is left to the three outside it.
	keep, pass := v.tone.dullness, 1-v.tone.dullness
	scale, now := pass/(1<<30), from.toward(v.tone, float32(first)/blockFrames)
	left, right, room := now.left*scale, now.right*scale, now.room*scale
	scale /= blockFrames
	leftStep, rightStep, roomStep := (v.tone.left-from.left)*scale, (v.tone.right-from.right)*scale, (v.tone.room-from.room)*scale

	samples, at, step, y := v.take.samples, uint64(v.at), uint64(v.step), v.filtered/pass
	toLeft, toRight, toRoom := b.left[first:end], b.right[first:end], b.room[first:end]
	for i := range toLeft {
		whole := at >> fractionBits
		next, this := int32(samples[whole+1]), int32(samples[whole])
		// The 1 does what antiDenormal does elsewhere.
		y = keep*y + float32(this<<lineBits+(next-this)*int32(uint32(at)>>(fractionBits-lineBits))+1)
		toLeft[i] += y * left
		toRight[i] += y * right
		toRoom[i] += y * room
		at, left, right, room = at+step, left+leftStep, right+rightStep, room+roomStep
	}
	v.filtered = y * pass
}

// skip lets time pass for a voice that is not heard.
func (v *voice) skip(frames int) {
	if v.state == voiceFading {
		v.state = voiceFree
		return
	}
	waited := min(v.wait, frames)
	v.wait -= waited
	v.advance(frames - waited)
}

func (v *voice) advance(frames int) {
	v.at += int64(frames) * v.step
	start, end := int64(v.take.loopStart)<<fractionBits, int64(v.take.length)<<fractionBits
	switch {
	case v.at < end:
	case v.held || v.take.loops:
		v.at = start + (v.at-start)%(end-start)
	default:
		v.state = voiceFree
	}
}

// end fades the voice out, since a cut would click.
func (v *voice) end() {
	switch v.state {
	case voicePlaying:
		v.state, v.target = voiceFading, tone{dullness: v.tone.dullness}
	case voiceWaiting:
		v.state = voiceFree
	default:
	}
}
