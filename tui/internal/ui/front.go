package ui

// Front returns the [Page] or the [Screen] in front, or nil if there is none.
func (e *Env) Front() any { return contentOf(e.Top()) }

// Report is [Env.Refuse] for an error that may be nil.
func (e *Env) Report(err error) {
	if err != nil {
		e.Refuse(err)
	}
}
