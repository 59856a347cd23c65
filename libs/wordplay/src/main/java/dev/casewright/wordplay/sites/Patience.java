package dev.casewright.wordplay.sites;

import java.time.Duration;

/**
 * How hard a site is tried.
 *
 * @param timeOut for one attempt, from connecting to the body's last byte
 * @param gap between one request's end and the next one's start
 * @param firstBackOff doubles with each further attempt
 * @param longestWait a site that asks for more is given up on until that time has passed
 */
record Patience(int attempts, Duration timeOut, Duration gap, Duration firstBackOff, Duration longestWait) {
    static final Patience USUAL = new Patience(
            3, Duration.ofSeconds(10), Duration.ofMillis(200), Duration.ofSeconds(1), Duration.ofSeconds(30));
}
