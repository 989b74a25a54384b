/** Stand-ins for the core templates that systems name in their parts. */
export const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `
    <nav class="sheet-tabs tabs">
      {{#each tabs}}
        <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
          {{#if icon}}<i class="{{icon}}" inert aria-hidden="true"></i>{{/if}}
          {{#if label}}<span>{{localize label}}</span>{{/if}}
        </a>
      {{/each}}
    </nav>`,
  "templates/generic/form-footer.hbs": `
    <footer class="form-footer">
      {{#each buttons}}
        <button type="{{ifThen type type "button"}}" class="{{cssClass}}" {{disabled this.disabled}}
          {{#if name}}name="{{name}}"{{/if}} {{#if action}}data-action="{{action}}"{{/if}}>
          {{#if icon}}<i class="{{icon}}" inert aria-hidden="true"></i>{{/if}}
          <span>{{localize label}}</span>
        </button>
      {{/each}}
    </footer>`,
  "templates/sidebar/tabs/combat/header.hbs": `
    <header class="combat-tracker-header">
      <strong class="encounter-title">{{labels.scope}}</strong>
    </header>`,
  "templates/sidebar/tabs/combat/tracker.hbs": `
    <ol class="combat-tracker plain">
      {{#each turns}}<li class="combatant" data-combatant-id="{{id}}">{{name}}</li>{{/each}}
    </ol>`,
  "templates/sidebar/tabs/combat/footer.hbs": `<nav class="combat-controls"></nav>`,
};
