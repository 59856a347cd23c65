/**
 * How a service talks over Kafka. Depending on this module brings the extensions, the channel defaults and the health
 * checks; a service needs no messaging settings of its own.
 *
 * <ul>
 *   <li>To consume with reactive code, one record at a time, see {@link dev.casewright.messaging.Inbox}.
 *   <li>To turn events into other events on worker threads, see {@link dev.casewright.messaging.Lanes}.
 *   <li>To send, see {@link dev.casewright.messaging.Publisher} and {@link dev.casewright.messaging.Envelope}.
 * </ul>
 */
package dev.casewright.messaging;
