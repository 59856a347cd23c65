package dev.casewright.wordplay.sites;

import dev.casewright.input.BadInputException;
import dev.casewright.input.HttpReplies;
import dev.casewright.input.Names;
import dev.casewright.wordplay.notation.Gcg;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.ReentrantLock;
import javax.net.ssl.SSLException;

/** Sends a site one request at a time, and tries again after a fault that may pass. */
final class Visitor {
    // A game of the greatest length still fits when it is escaped as JSON.
    static final int MOST_BYTES = 2 * Gcg.MAX_BYTES;

    private final String site;
    private final Patience patience;
    // Redirects aren't followed, so a request goes only where the settings say.
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    // Held through the waits too, so that one thread's 429 slows them all.
    private final ReentrantLock turn = new ReentrantLock(true);
    private long quietUntil = System.nanoTime();

    Visitor(String site, Patience patience) {
        this.site = site;
        this.patience = patience;
    }

    /** The first reply that trying again wouldn't change. */
    Reply ask(HttpRequest.Builder request) {
        try {
            turn.lockInterruptibly();
            try {
                return persist(request.header("User-Agent", "Casewright").build());
            } finally {
                turn.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("", "the request to " + site + " was interrupted");
        }
    }

    /** The game's bytes or its wrapper, unless the reply is a refusal or a page. */
    Reply requireGame(Reply reply) {
        int status = reply.status();
        if (status == 404 || status == 410) {
            throw missing();
        }
        if (status / 100 == 3) {
            throw fault("sent a redirect to "
                    + Names.quote(reply.header("Location"))
                    + " instead of the game; check the id and the site's address");
        }
        if (status != 200) {
            throw fault("refused to give the game (HTTP " + status + ")");
        }
        if (reply.isPage()) {
            throw fault("sent a web page instead of the game; it may have no such game, or be turning programs away");
        }
        return reply;
    }

    BadInputException missing() {
        return fault("has no such game");
    }

    BadInputException fault(String what) {
        return new BadInputException("", site + " " + what);
    }

    private Reply persist(HttpRequest request) throws InterruptedException {
        String trouble = "";
        Duration backOff = patience.firstBackOff();
        for (int attempt = 1; attempt <= patience.attempts(); attempt++) {
            awaitQuiet(trouble);
            Duration rest = patience.gap();
            try {
                Reply reply = exchange(request);
                if (!reply.mayPass()) {
                    return reply;
                }
                trouble = (reply.status() == 429 ? "is getting too many requests" : "is having trouble") + " (HTTP "
                        + reply.status() + ")";
                rest = longer(backOff, reply.retryAfter());
            } catch (TimeoutException e) {
                trouble = "timed out: no whole answer came within " + seconds(patience.timeOut());
                rest = backOff;
            } catch (ExecutionException e) {
                trouble = connectionTrouble(e, request.uri());
                rest = backOff;
            } finally {
                quietUntil = System.nanoTime() + rest.toNanos();
            }
            backOff = backOff.multipliedBy(2);
        }
        throw fault(trouble + "; gave up after " + patience.attempts() + " tries");
    }

    private void awaitQuiet(String trouble) throws InterruptedException {
        Duration wait = Duration.ofNanos(quietUntil - System.nanoTime());
        if (wait.compareTo(patience.longestWait()) > 0) {
            throw fault((trouble.isEmpty() ? "" : trouble + " and ") + "has asked for a pause; try again in "
                    + seconds(wait));
        }
        TimeUnit.NANOSECONDS.sleep(wait.toNanos());
    }

    private Reply exchange(HttpRequest request) throws InterruptedException, ExecutionException, TimeoutException {
        return HttpReplies.whole(http, request, MOST_BYTES, patience.timeOut())
                .map(Reply::new)
                .orElseThrow(() -> fault("sent more than " + MOST_BYTES + " bytes, which is too long for a game"));
    }

    private static String connectionTrouble(ExecutionException fault, URI address) {
        if (fault.getCause() instanceof ConnectException) {
            return "can't be reached at " + address.getRawAuthority();
        }
        return fault.getCause() instanceof SSLException
                ? "can't be reached securely at " + address.getRawAuthority() + " (TLS failed)"
                : "broke off the connection";
    }

    private static Duration longer(Duration one, Duration other) {
        return one.compareTo(other) >= 0 ? one : other;
    }

    private static String seconds(Duration span) {
        return span.plusMillis(999).toSeconds() + " s";
    }
}
