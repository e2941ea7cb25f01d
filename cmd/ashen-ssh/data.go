package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/ashen-depths/ashen-ssh/internal/front/control"
	"github.com/ashen-depths/ashen-ssh/store"
)

type dataCommands struct {
	Backup  backupCommand  `cmd:"" help:"Write a checked backup, with the host key. Works while the server runs."`
	Restore restoreCommand `cmd:"" help:"Put a backup in place, keeping what it replaces. Stop the server first."`
	Check   checkCommand   `cmd:"" help:"Examine the database without changing it. Works while the server runs."`
	Repair  repairCommand  `cmd:"" help:"Back up, then set damaged records aside and rebuild the indexes. Stop the server first."`
	Compact compactCommand `cmd:"" help:"Give the database's free space back to the disk. Stop the server first."`
	Health  healthCommand  `cmd:"" help:"Succeed if the server is running and can save."`
}

type dataFolderFlag struct {
	Data string `default:"ashen-data" env:"ASHEN_DATA" placeholder:"DIR" help:"The server's data folder (default: ${default})."`
}

// standardStream, in place of a file, is standard input or output.
const standardStream = "-"

type backupCommand struct {
	dataFolderFlag
	File string `arg:"" help:"Where to write the backup, a .tar.gz file; - for standard output."`
}

func (c *backupCommand) Run(ctx context.Context) error {
	if c.File == standardStream {
		return c.stream(ctx)
	}
	report, err := control.Backup(ctx, c.Data, c.File)
	if err != nil {
		return err
	}
	fmt.Printf("Wrote and checked %s: %s.\n", c.File, describeContents(report))
	return reportProblems(report)
}

func (c *backupCommand) stream(ctx context.Context) error {
	report, err := control.Stream(ctx, c.Data, os.Stdout)
	if err != nil {
		return err
	}
	return reportProblems(report)
}

type restoreCommand struct {
	dataFolderFlag
	File string `arg:"" help:"The backup; - for standard input."`
}

func (c *restoreCommand) Run(ctx context.Context) (err error) {
	backup := os.Stdin
	if c.File != standardStream {
		if backup, err = os.Open(c.File); err != nil {
			return err
		}
		defer backup.Close()
	}
	report, replaced, err := store.Restore(c.Data, backup)
	if err == nil {
		report, err = control.Check(ctx, c.Data) // which loads the saves too
	}
	if err == nil {
		fmt.Printf("Restored %s: %s.\n", c.Data, describeContents(report))
	}
	if replaced != "" {
		fmt.Printf("What it replaced is kept in %s.\n", replaced)
	}
	return errors.Join(err, reportProblems(report))
}

type checkCommand struct {
	dataFolderFlag
	JSON bool `help:"Print the report as JSON."`
}

func (c *checkCommand) Run(ctx context.Context) error {
	report, err := control.Check(ctx, c.Data)
	switch {
	case err != nil:
		return err
	case c.JSON:
		err = json.NewEncoder(os.Stdout).Encode(report)
	case len(report.Problems) == 0:
		fmt.Printf("ok: %s.\n", describeContents(report))
	}
	return errors.Join(err, reportProblems(report))
}

type compactCommand struct{ dataFolderFlag }

func (c *compactCommand) Run() error {
	before, after, err := store.Compact(c.Data)
	if err == nil {
		fmt.Printf("Compacted the database from %d KiB to %d KiB.\n", before>>10, after>>10)
	}
	return err
}

type healthCommand struct{ dataFolderFlag }

func (c *healthCommand) Run(ctx context.Context) error {
	err := control.Health(ctx, c.Data)
	if err == nil {
		fmt.Println("ok")
	}
	return err
}

func describeContents(r store.Report) string {
	text := fmt.Sprintf("format %d, accounts %d, runs under way %d, finished runs %d, matches %d, replays %d KiB",
		r.Version, r.Accounts, r.LiveRuns, r.Runs, r.Matches, r.ReplayBytes>>10)
	if r.Rounds > 0 {
		text += fmt.Sprintf(", rounds of the field %d", r.Rounds)
	}
	if r.SetAside > 0 {
		text += fmt.Sprintf(", unreadable saves kept %d", r.SetAside)
	}
	if r.BadRecords > 0 {
		text += fmt.Sprintf(", damaged records kept %d", r.BadRecords)
	}
	if r.NewerSaves > 0 {
		text += fmt.Sprintf(", saves from a newer release %d", r.NewerSaves)
	}
	return text
}

func reportProblems(r store.Report) error {
	if len(r.Problems) == 0 {
		return nil
	}
	for _, problem := range r.Problems {
		fmt.Fprintln(os.Stderr, problem)
	}
	return errors.New("the records above are damaged; the others are usable. `ashen-ssh repair` sets them aside, and an earlier backup may have them all")
}
