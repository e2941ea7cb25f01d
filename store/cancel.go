package store

import (
	"context"
	"io"
)

// cancellableWriter fails once its context has ended, and so ends a long copy.
type cancellableWriter struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellableWriter) Write(p []byte) (int, error) {
	if err := context.Cause(c.ctx); err != nil {
		return 0, err
	}
	return c.w.Write(p)
}

// checkCopy is checkFile for a scratch copy. bbolt's own check cannot be
// stopped, so when ctx ends it is left to finish unheard.
func checkCopy(ctx context.Context, path string, steps []migration, tests ...SaveTest) (Report, error) {
	var report Report
	done := make(chan error, 1)
	go func() {
		var err error
		report, err = checkFile(path, steps, tests...)
		done <- err
	}()
	select {
	case err := <-done:
		return report, err
	case <-ctx.Done():
		return Report{}, context.Cause(ctx)
	}
}
