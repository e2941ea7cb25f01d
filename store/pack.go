package store

import (
	"bytes"
	"compress/gzip"
	"io"
	"sync"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

var gzipMagic = []byte{0x1f, 0x8b}

// compressors are shared because each holds about a megabyte of tables.
var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// decompressors are shared likewise, at 40 KB each.
var decompressors = sync.Pool{New: func() any { return new(gzip.Reader) }}

// compress gzips data. Nothing stays nothing.
func compress(data []byte) []byte {
	if len(data) == 0 {
		return nil
	}
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	var packed bytes.Buffer
	compressor.Reset(&packed)
	_, _ = compressor.Write(data) // a buffer takes everything
	compressor.Close()
	return packed.Bytes()
}

func decompress(packed []byte) (data []byte, err error) {
	if len(packed) == 0 {
		return nil, nil
	}
	reader := decompressors.Get().(*gzip.Reader)
	defer decompressors.Put(reader)
	if err = reader.Reset(bytes.NewReader(packed)); err == nil {
		data, err = io.ReadAll(reader)
	}
	if err != nil {
		return nil, i18n.Error("store.damaged.packed", "Cause", err, "Kind", ErrDamaged)
	}
	return data, nil
}
