package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/front/control"
)

type repairCommand struct{ dataFolderFlag }

func (c *repairCommand) Run() error {
	repairs, err := control.Repair(c.Data)
	if repairs.Backup != "" {
		fmt.Printf("Backed up to %s.\n", repairs.Backup)
	}
	for _, line := range slices.Concat(repairs.Done, repairs.Notes) {
		fmt.Println(line)
	}
	switch {
	case err != nil:
		return err
	case len(repairs.Report.Problems) > 0:
		return fmt.Errorf("these could not be mended, so restore an earlier backup:\n%s", strings.Join(repairs.Report.Problems, "\n"))
	case len(repairs.Done) == 0:
		fmt.Println("Nothing needed repair.")
	}
	fmt.Printf("ok: %s.\n", describeContents(repairs.Report))
	return nil
}
