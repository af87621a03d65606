<?xml version="1.0" encoding="UTF-8"?>
<!-- The verbose option sets the level; a host with this jar on its class path sees no debug lines.
     Standard output is kept for results. -->
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%5relative ms %logger{0}: %message%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.plover" level="${plover.logLevel:-warn}"/>
  <root level="warn">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
