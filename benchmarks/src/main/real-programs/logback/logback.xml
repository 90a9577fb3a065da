<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <filter class="ch.qos.logback.classic.filter.ThresholdFilter">
      <level>INFO</level>
    </filter>
    <encoder>
      <pattern>%-5level %logger{10} %X{order} %kvp %msg%n</pattern>
      <charset>UTF-8</charset>
    </encoder>
  </appender>
  <root level="DEBUG">
    <appender-ref ref="console"/>
  </root>
</configuration>
