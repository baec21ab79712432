package output

import (
	"bufio"
	"errors"
	"fmt"

	"glint/assets/atomicfile"
	"glint/assets/home"
	"glint/assets/sound"
	"glint/audio"
)

const channels = 2

// recording is a WAV being written. It takes its place when it is stopped.
type recording struct {
	path   string
	file   *atomicfile.Pending
	writer *bufio.Writer
	size   uint32 // of the samples
	data   []byte
}

// Record begins to write the mix to a file.
func (o *Output) Record(folder home.Folder, name string) error {
	if o.recording != nil {
		return fmt.Errorf("%s is still being recorded", o.recording.path)
	}
	file, err := folder.Create(name)
	if err != nil {
		return err
	}
	o.recording = &recording{path: folder.Path(name), file: file, writer: bufio.NewWriterSize(file, 1<<16)}
	_, _ = o.recording.writer.Write(sound.WAVHeader(audio.Rate, channels, 0)) // it fits the buffer
	o.keep(true)
	return nil
}

func (o *Output) keep(on bool) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.keeping, o.kept = on, o.kept[:0]
}

// Recording reports whether the mix is being written.
func (o *Output) Recording() bool { return o.recording != nil }

func (o *Output) write(samples []float32) error {
	r := o.recording
	if r == nil {
		return nil
	}
	r.data = sound.AppendPCM(r.data[:0], samples)
	if uint64(r.size)+uint64(len(r.data)) > sound.MaxWAVBytes {
		_, err := o.Stop()
		return errors.Join(fmt.Errorf("%s is as long as a WAV can be, so the recording has ended", r.path), err)
	}
	r.size += uint32(len(r.data))
	if _, err := r.writer.Write(r.data); err != nil {
		_, err = o.Stop() // the writer keeps its error
		return err
	}
	return nil
}

// Stop ends the recording, which there must be, and returns its path.
func (o *Output) Stop() (path string, err error) {
	r := o.recording
	o.recording = nil
	o.keep(false)
	if err = r.writer.Flush(); err == nil {
		_, err = r.file.WriteAt(sound.WAVHeader(audio.Rate, channels, r.size), 0)
	}
	if err == nil {
		err = r.file.CloseAtomicallyReplace()
	}
	if err != nil {
		return "", errors.Join(fmt.Errorf("writing %s: %w", r.path, atomicfile.Cause(err)), r.file.Cleanup())
	}
	return r.path, nil
}
