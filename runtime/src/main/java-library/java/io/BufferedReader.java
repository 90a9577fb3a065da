package java.io;

import java.util.stream.Stream;

/** Reads characters in bulk, and gives them out singly or in lines. */
public class BufferedReader extends Reader {
    private static final int UNMARKED = -1;

    private final Reader in;
    private char[] buffer;
    private int next;
    private int end;

    /** The last line ended in a carriage return, to which a line feed may still belong. */
    private boolean afterReturn;

    private int mark = UNMARKED;
    private int markLimit;
    private boolean markedAfterReturn;

    public BufferedReader(Reader in) {
        this(in, 8192);
    }

    public BufferedReader(Reader in, int size) {
        super(in);
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        this.in = in;
        buffer = new char[size];
    }

    private void requireOpen() throws IOException {
        if (buffer == null) {
            throw new IOException("Stream closed");
        }
    }

    /** Drops what has been read, except what follows a mark that is still within its limit. */
    private void makeRoom() {
        boolean marked = mark != UNMARKED && end - mark <= markLimit;
        int kept = marked ? end - mark : 0;
        char[] old = buffer;
        buffer = kept < old.length ? old : new char[2 * kept];
        System.arraycopy(old, end - kept, buffer, 0, kept);
        mark = marked ? 0 : UNMARKED;
        next = kept;
        end = kept;
    }

    /** Makes the next character available, if there is one. */
    private boolean fill(boolean mayWait) throws IOException {
        requireOpen();
        while (next == end || afterReturn) {
            if (next < end) {
                next += buffer[next] == '\n' ? 1 : 0;
                afterReturn = false;
            } else {
                makeRoom();
                int count = mayWait || in.ready() ? in.read(buffer, end, buffer.length - end) : -1;
                if (count < 0) {
                    return false;
                }
                end += count;
            }
        }
        return true;
    }

    @Override
    public synchronized int read() throws IOException {
        return fill(true) ? buffer[next++] : -1;
    }

    @Override
    public synchronized int read(char[] chars, int offset, int length) throws IOException {
        Descriptor.checkRange(chars.length, offset, length);
        int count = 0;
        while (count < length && fill(count == 0)) {
            int part = Math.min(length - count, end - next);
            System.arraycopy(buffer, next, chars, offset + count, part);
            next += part;
            count += part;
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    public synchronized String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        while (fill(true)) {
            int start = next;
            while (next < end && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            line.append(buffer, start, next - start);
            if (next < end) {
                afterReturn = buffer[next++] == '\r';
                return line.toString();
            }
        }
        return line.length() == 0 ? null : line.toString();
    }

    public Stream<String> lines() {
        return Stream.generate(this::nextLine).takeWhile(line -> line != null);
    }

    private String nextLine() {
        try {
            return readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized boolean ready() throws IOException {
        return fill(false);
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public synchronized void mark(int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("The limit is negative");
        }
        requireOpen();
        mark = next;
        markLimit = limit;
        markedAfterReturn = afterReturn;
    }

    @Override
    public synchronized void reset() throws IOException {
        requireOpen();
        if (mark == UNMARKED) {
            throw new IOException("There is no mark to go back to");
        }
        next = mark;
        afterReturn = markedAfterReturn;
    }

    @Override
    public synchronized void close() throws IOException {
        buffer = null;
        in.close();
    }
}
