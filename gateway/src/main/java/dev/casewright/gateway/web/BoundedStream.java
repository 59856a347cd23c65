package dev.casewright.gateway.web;

import java.io.IOException;
import java.io.InputStream;

/** A body that is read as it comes, and may not have said how long it is. */
final class BoundedStream extends InputStream {

    private final InputStream body;
    private final long mostBytes;
    private long seen;

    BoundedStream(InputStream body, long mostBytes) {
        this.body = body;
        this.mostBytes = mostBytes;
    }

    @Override
    public int read() throws IOException {
        int next = body.read();
        count(next < 0 ? 0 : 1);
        return next;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = body.read(into, offset, length);
        count(Math.max(0, read));
        return read;
    }

    private void count(int bytes) {
        seen += bytes;
        if (seen > mostBytes) {
            throw new Problem(413, "too-large", "body", "the limit is " + mostBytes + " bytes, and no more was read");
        }
    }
}
