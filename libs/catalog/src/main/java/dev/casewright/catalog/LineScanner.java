package dev.casewright.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Arrays;

/**
 * Finds the lines of a stream, with their offsets, and neither decodes nor copies them: a large collection is over a
 * gigabyte. A line ends at LF, CRLF or CR. Blank lines are counted and skipped.
 */
final class LineScanner {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final int CHUNK = 1 << 17;

    private final InputStream in;
    private byte[] buffer = new byte[CHUNK];

    /** The offset in the file of the buffer's first byte. */
    private long base;

    private int next;
    private int filled;
    private boolean afterReturn;

    private long number;
    private long offset;
    private int from;
    private int to;
    private boolean tooLong;

    /** The stream stands at this offset of its file, where the line with this number begins. */
    LineScanner(InputStream in, long offset, long number) {
        this.in = in;
        this.base = offset;
        this.number = number - 1;
    }

    static LineScanner at(FileChannel file, long offset, long number) throws IOException {
        return new LineScanner(Channels.newInputStream(file.position(offset)), offset, number);
    }

    /** Moves to the next line that holds anything. False at the end. */
    boolean advance() throws IOException {
        while (cut()) {
            trim();
            if (tooLong || from < to) {
                return true;
            }
        }
        return false;
    }

    long number() {
        return number;
    }

    /** Where the line begins in its file. */
    long offset() {
        return offset;
    }

    /** How far the line runs, up to and with the first byte of its line end. */
    long end() {
        return base + next;
    }

    /** Whether the line is over the limit, in which case its bytes were not kept. */
    boolean isTooLong() {
        return tooLong;
    }

    /** The line without its byte-order mark and the space around it. It is good until the next call of advance. */
    ByteBuffer bytes() {
        return ByteBuffer.wrap(buffer, from, to - from);
    }

    /** Leaves the line, and tells where the next begins. */
    long finishLine() throws IOException {
        if (afterReturn && (next < filled || fill()) && buffer[next] == '\n') {
            next++;
        }
        afterReturn = false;
        return end();
    }

    private boolean cut() throws IOException {
        offset = finishLine();
        int end = lineEnd(buffer, next, filled);
        while (end == filled) {
            if (base + end - offset > Records.MAX_LINE) {
                next = end;
            }
            int searched = end - next;
            if (!fill()) {
                end = filled;
                break;
            }
            end = lineEnd(buffer, searched, filled);
        }
        tooLong = base + end - offset > Records.MAX_LINE;
        afterReturn = end < filled && buffer[end] == '\r';
        from = next;
        to = end;
        next = Math.min(end + 1, filled);
        number++;
        return end() > offset;
    }

    private void trim() {
        // Files joined end to end have a mark at the start of each.
        int marked = from + BYTE_ORDER_MARK.length;
        if (marked <= to && Arrays.equals(buffer, from, marked, BYTE_ORDER_MARK, 0, BYTE_ORDER_MARK.length)) {
            from = marked;
        }
        while (from < to && isSpace(buffer[to - 1])) {
            to--;
        }
    }

    /** Moves what is unread to the front and reads more behind it. False at the end of the stream. */
    private boolean fill() throws IOException {
        System.arraycopy(buffer, next, buffer, 0, filled - next);
        base += next;
        filled -= next;
        next = 0;
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * filled);
        }
        int read = in.read(buffer, filled, buffer.length - filled);
        filled += Math.max(0, read);
        return read > 0;
    }

    private static int lineEnd(byte[] bytes, int from, int to) {
        for (int at = skipPrintable(bytes, from, to); at < to; at++) {
            if (bytes[at] == '\n' || bytes[at] == '\r') {
                return at;
            }
        }
        return to;
    }

    /** Takes 32 bytes at a step, until one of them is a CR or lower. */
    private static int skipPrintable(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to - 31 && (low(bytes, at) | low(bytes, at + 8) | low(bytes, at + 16) | low(bytes, at + 24)) == 0) {
            at += 32;
        }
        return at;
    }

    /** Not zero if one of eight bytes is a CR or lower: only such a byte borrows, and so gains a top bit. */
    private static long low(byte[] bytes, int at) {
        long word = (long) WORDS.get(bytes, at);
        return (word - ONES * ('\r' + 1)) & ~word & (ONES << 7);
    }

    private static boolean isSpace(byte b) {
        return b == ' ' || b == '\t';
    }
}
