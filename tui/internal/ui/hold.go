package ui

// Hold returns a screen that shows a page without putting it on the stack, for a
// screen that keeps getting the messages itself. The page is laid out again
// after each message that is passed on to it.
func (e *Env) Hold(page Page) Screen {
	e.pending = append(e.pending, page.Init())
	return &pageScreen{env: e, page: page}
}
