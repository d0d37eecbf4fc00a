// Settings whose wrong type makes the client skip the whole file, as its own doctor reports them.
// A test holds this table to the client.
export const SETTINGS_BY_TYPE: Readonly<Record<string, string>> = {
  string: `
    $schema apiKeyHelper customHeadersHelper proxyAuthHelper awsCredentialExport awsAuthRefresh
    gcpAuthRefresh processWrapper attributionProject model prUrlTemplate otelHeadersHelper
    outputStyle language advisorModel agent minimumVersion requiredMinimumVersion
    requiredMaximumVersion downloadsMirrorUrl plansDirectory timeZone autoMemoryDirectory
    claudeMd pluginTrustMessage`,
  object: `
    fileSuggestion env permissions modelOverrides skillOverrides worktree statusLine
    enabledPlugins sandbox spinnerVerbs pluginConfigs remote voice autoMode`,
  boolean: `
    respectGitignore syncClaudeAiSkills syncClaudeAiPlugins wslInheritsWindowsSettings
    includeCoAuthoredBy includeGitInstructions enforceAvailableModels enableAllProjectMcpServers
    disableClaudeAiConnectors disableBundledSkills disableAllHooks disableReplyCheck
    disableAgentView disableRemoteControl disableWorkflows disableArtifact enableArtifact
    enableWorkflows workflowKeywordTriggerEnabled disableSkillShellExecution
    disableWindowsBashCommandSplit bashEditDiffEnabled respondToBashCommands
    allowManagedHooksOnly allowManagedPermissionRulesOnly allowManagedMcpServersOnly
    allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp disableCommandPluginSources
    disableSideloadFlags allowNestedModelAccessUnderForceLogin forceRemoteSettingsRefresh
    skipWebFetchPreflight spinnerTipsEnabled syntaxHighlightingDisabled terminalTitleFromRename
    alwaysThinkingEnabled fastMode fastModePerSessionOptIn promptSuggestionEnabled
    emojiCompletionEnabled showClearContextOnPlanAccept channelsEnabled prefersReducedMotion
    autoMemoryEnabled autoDreamEnabled showThinkingSummaries skipDangerousModePermissionPrompt
    verbose autoCompactEnabled precomputeCompactionEnabled idleCompaction switchModelsOnFlag
    autoContinueAtUsageLimit autoScrollEnabled wheelScrollAccelerationEnabled
    fileCheckpointingEnabled showTurnDuration showMessageTimestamps terminalProgressBarEnabled
    todoFeatureEnabled remoteControlAtStartup isolatePeerMachines autoUploadSessions
    inputNeededNotifEnabled agentPushNotifEnabled skipAutoPermissionPrompt useAutoModeDuringPlan
    voiceEnabled`,
  number: `
    cleanupPeriodDays desktopSessionCleanupPeriodDays skillListingMaxDescChars
    skillListingBudgetFraction feedbackSurveyRate`,
  array: `
    fallbackModel availableModels enabledMcpjsonServers disabledMcpjsonServers
    allowedHttpHookUrls httpHookAllowedEnvVars strictKnownMarketplaces blockedMarketplaces
    pluginSuggestionMarketplaces companyAnnouncements allowedChannelPlugins sshConfigs
    claudeMdExcludes permissions.allow permissions.deny permissions.ask
    permissions.additionalDirectories`,
};
