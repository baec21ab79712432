package protocol

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

func TestEveryClientMessageArrives(t *testing.T) {
	for message, want := range map[string]ClientMessage{
		string(AppendHello(nil, Hello{"Åsa", "open"})):                  {Kind: ClientHello, Hello: Hello{"Åsa", "open"}},
		string(AppendReady(nil, 77)):                                    {Kind: ClientReady, Level: 77},
		string(AppendDownload(nil, 5, []byte{1, 2})):                    {Kind: ClientDownload, Level: 5, Download: []byte{1, 2}},
		string(AppendRequest(nil, Request{ID: 4, Args: []string{"a"}})): {Request: Request{ID: 4, Args: []string{"a"}}},
	} {
		if got, err := DecodeClientMessage([]byte(message)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
		if _, err := DecodeClientMessage([]byte(message[:3])); !errors.Is(err, errMalformed) {
			t.Errorf("cut short, %+v gives %v", want, err)
		}
	}
}

func TestAHelloOfAnotherVersionIsRefusedInWords(t *testing.T) {
	_, err := DecodeClientMessage([]byte{130, 99, 0, 0, 0, 0xff, 0xff})
	if !errors.Is(err, errVersion) || !strings.Contains(err.Error(), "this game version 99") {
		t.Error(err)
	}
}

func FuzzClientMessage(f *testing.F) {
	f.Add(AppendHello(nil, Hello{"a", "b"}))
	f.Add(AppendDownload(nil, 5, []byte{1, 2}))
	f.Fuzz(func(t *testing.T, message []byte) {
		if m, err := DecodeClientMessage(message); err == nil && m.Kind == ClientRequest && m.Request.Validate() != nil {
			t.Errorf("%+v was let through", m)
		}
	})
}
