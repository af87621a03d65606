<?xml version="1.0" encoding="UTF-8"?>
<!-- Logback starts only with the verbose option. Standard output is kept for results. -->
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%5relative ms %logger{0}: %message%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.plover" level="debug"/>
  <root level="warn">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
