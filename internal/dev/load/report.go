package main

import (
	"fmt"
	"io"
	"slices"
	"time"
)

// unit formats a figure.
type unit string

const (
	milliseconds unit = "%.3f ms"
	kibibytes    unit = "%.0f KiB"
	bytesEach    unit = "%.0f B"
	percent      unit = "%.2f%%"
	whole        unit = "%.0f"
)

func (u unit) format(value float64) string { return fmt.Sprintf(string(u), value) }

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

// quantile returns in milliseconds the delay that a share of the samples did not exceed.
func quantile(samples []time.Duration, share float64) float64 {
	if len(samples) == 0 {
		return 0
	}
	slices.Sort(samples)
	return ms(samples[min(int(share*float64(len(samples))), len(samples)-1)])
}

// report prints figures as they are measured, in two columns.
type report struct {
	out    io.Writer
	missed int
}

func (r *report) line(measure, left, right, ratio, target, verdict string) {
	fmt.Fprintf(r.out, "%-44s %12s %12s %7s  %-18s %s\n", measure, left, right, ratio, target, verdict)
}

func (r *report) heading(title, left, right string) {
	fmt.Fprintln(r.out)
	r.line(title, left, right, "ratio", "target", "")
}

func (r *report) verdict(met bool) string {
	if met {
		return "ok"
	}
	r.missed++
	return "MISSED"
}

// compare prints a figure beside its baseline, of which it may be at most a
// multiple. A multiple of zero sets no target.
func (r *report) compare(measure string, u unit, value, baseline, multiple float64) {
	target, verdict := "", ""
	if multiple > 0 {
		target, verdict = fmt.Sprintf("at most %gx", multiple), r.verdict(value <= multiple*baseline)
	}
	ratio := ""
	if baseline > 0 {
		ratio = fmt.Sprintf("%.1fx", value/baseline)
	}
	r.line("  "+measure, u.format(value), u.format(baseline), ratio, target, verdict)
}

// limit prints a figure that has a bound of its own.
func (r *report) limit(measure string, u unit, value, most float64) {
	r.line("  "+measure, u.format(value), "", "", "at most "+u.format(most), r.verdict(value <= most))
}

func (r *report) note(format string, args ...any) { fmt.Fprintf(r.out, "  "+format+"\n", args...) }
