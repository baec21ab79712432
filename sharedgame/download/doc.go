// Package download gives a client the files of a level that it lacks. It has no socket and no timer: both sides
// speak in opaque messages, which must travel reliably and in order, and only for their level. See docs/transport.md.
//
// A server, for each level:
//
//  1. Calls [NamesIn] on the tick's goroutine once the level has spawned, and then [NewCatalog] on another.
//     It logs [Catalog.LeftOut], and closes the catalog when the level ends.
//  2. Makes a [Catalog.NewSender] for each remote client, once that is admitted and the catalog is ready.
//  3. Each tick, sends the message of [Sender.Next], with a budget of what the channel has room for.
//     The first is the manifest.
//  4. Hands the client's message to [Sender.Handle]. An error of either call ends that client's connection.
//
// A client, for each level of a remote server:
//
//  1. Hands the first message to [NewFetcher], beside the main thread. No other comes until step 2.
//  2. Sends [Fetcher.Request], unless it is nil.
//  3. Hands each further message to [Fetcher.Handle], and shows [Fetcher.Progress], until [Fetcher.Done].
//  4. Calls [Fetcher.Finish], beside the main thread, and plays with the level and the library that it returns.
//     The sounds' bank must read from that library too. The client's own library never changes, so there is
//     nothing to undo afterwards.
//  5. Calls [Fetcher.Close] if it gives up before Done.
package download
