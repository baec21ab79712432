package client

// inBackground runs a job beside the frames. The channel is closed once the job has ended, and its results may be read.
func inBackground(job func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		job()
	}()
	return done
}

func isClosed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// finished reports whether a job has ended. In lockstep, and without a window to keep alive, it waits for that.
func (c *Client) finished(done <-chan struct{}) bool {
	if c.inLockstep() || c.window == nil && c.session == nil {
		<-done
	}
	return isClosed(done)
}
