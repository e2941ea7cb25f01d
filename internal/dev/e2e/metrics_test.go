package e2e

import (
	"io"
	"net/http"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
)

const withMetrics = "--metrics=127.0.0.1:0"

// figure fetches a page from a server started withMetrics, and reads the number
// on the line that starts with label.
func figure(server *Server, page, label string) float64 {
	t := server.t
	t.Helper()
	addr := regexp.MustCompile(`serving metrics" addr=(\S+)`).FindStringSubmatch(server.Log())[1]
	response, err := http.Get("http://" + addr + page)
	check(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check(t, err)
	_, rest, found := strings.Cut(string(body), "\n"+label+" ")
	if !found {
		t.Fatalf("%s has no %s", page, label)
	}
	text, _, _ := strings.Cut(rest, "\n")
	value, err := strconv.ParseFloat(text, 64)
	check(t, err)
	return value
}

func metric(server *Server, name string) float64 {
	server.t.Helper()
	return figure(server, "/metrics", name)
}

// heldMiB returns the heap that survives a collection. Unlike resident memory,
// that depends on neither the race detector nor when the collector last ran.
// What is allocated during a collection survives it too, so it takes the less of two.
func heldMiB(server *Server) float64 {
	server.t.Helper()
	collect := func() float64 { return figure(server, "/debug/pprof/heap?gc=1&debug=1", "# HeapAlloc =") }
	return min(collect(), collect()) / (1 << 20)
}

func needProcessMetrics(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the server's descriptors and CPU time are read on Linux")
	}
}
